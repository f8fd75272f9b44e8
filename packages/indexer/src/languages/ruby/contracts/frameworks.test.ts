import test from 'ava';
import { checkContracts } from '../../../contracts/testing/check-contracts.ts';

test('rails', (t) =>
  checkContracts(t, {
    'config/routes.rb': `
      Rails.application.routes.draw do
        root 'home#index' «provider http:GET /»
        concern(:liked) { resources :likes, only: :create } «provider http:POST /api/users/{}/likes»
        namespace :api do
          resources :users, only: %i[index update], concerns: :liked do
            member { post :ban }
            get :search, on: :collection
            resource :avatar, only: [:show] «provider http:GET /api/users/{}/avatar»
          end
          get 'me' => 'users#index'
        end
        scope '/v1' do
          match 'people', to: 'api/users#search', via: [:put]
        end
      end
      get '/outside'
    `,
    'app/controllers/api/users_controller.rb': `
      class Api::UsersController < ApplicationController
        def index; end «provider http:GET /api/users» «provider http:GET /api/me»
        def update; end «provider http:PUT /api/users/{}» «provider http:PATCH /api/users/{}»
        def ban; end «provider http:POST /api/users/{}/ban»
        def search; end «provider http:GET /api/users/search» «provider http:PUT /v1/people»
      end
    `,
  }));

test('sinatra', (t) =>
  checkContracts(t, {
    'classic.rb': `
      require 'sinatra'
      post '/send' do «provider http:POST /send»
        cache.get('/x') { }
      end
    `,
    'modular.rb': `
      class App < Sinatra::Base
        namespace '/api' do
          get('/users/:id') { } «provider http:GET /api/users/{}»
        end
      end
      class Other
        get('/x') { }
      end
    `,
  }));

test('Net::HTTP, Faraday and HTTParty', (t) =>
  checkContracts(t, {
    'calls.rb': `
      USERS = ENV['USERS'] || 'http://users/api'
      class Calls
        def run(id)
          Net::HTTP.get(URI("#{USERS}/users/#{id}")) «consumer http:GET /api/users/{}»
          Net::HTTP::Post.new(URI.parse(USERS + '/users').path) «consumer http:POST /api/users»
          connection.put('items') { |request| request.body = id } «consumer http:PUT /v2/items»
          HTTParty.delete('http://a/carts', body: id) «consumer http:DELETE /carts»
        end

        def connection
          @connection ||= Faraday.new(url: ENV.fetch('STOCK', 'http://stock/v2'))
        end
      end
      class Pets
        include HTTParty
        base_uri 'http://pets/v1'
        def all = self.class.get('/pets') «consumer http:GET /v1/pets»
      end
    `,
  }));
